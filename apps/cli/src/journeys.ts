export * from "@seatrial/suite-connections";
export * from "@seatrial/suite-reconnect";
export * from "@seatrial/suite-sessions";
