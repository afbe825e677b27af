export { readTexts as default } from "./read-texts";
