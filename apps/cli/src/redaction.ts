export * from "@seatrial/redaction";
