import { buildAddOn } from "../build-add-on";
import { buildCommand } from "../build-command";
import { buildPlayground } from "../build-playground";

for (const build of [buildAddOn, buildPlayground, buildCommand]) build(process.cwd());
