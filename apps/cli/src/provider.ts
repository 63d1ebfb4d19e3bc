export * from "@seatrial/provider";
