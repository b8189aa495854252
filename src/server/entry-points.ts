/** The functions that Google calls by name. The build gives each export a top-level stub. */
export { onInstall, onOpen, showTrendline } from "./menu";
