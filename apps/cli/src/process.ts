export * from "@seatrial/process";
