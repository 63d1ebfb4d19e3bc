export * from "@seatrial/oracle";
