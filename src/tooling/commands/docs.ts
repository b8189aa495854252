import { writeFileSync } from "node:fs";
import { functionReference, REFERENCE_PAGE } from "../function-reference";

writeFileSync(REFERENCE_PAGE, functionReference());
console.log(`Wrote ${REFERENCE_PAGE}.`);
