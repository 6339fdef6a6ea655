export * from "../../save/exports";
