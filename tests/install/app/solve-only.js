export { solve } from "goldtrail";
