export * from "./calendar.ts";
export * from "./client.ts";
export * from "./page.ts";
export * from "./reply.ts";
export * from "./settings.ts";
