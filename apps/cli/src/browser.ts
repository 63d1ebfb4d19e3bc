export * from "@seatrial/browser";
