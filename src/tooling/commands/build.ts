import { buildAddOn } from "../build-add-on";
import { buildCommand } from "../build-command";
import { buildPlayground } from "../build-playground";

const root = process.cwd();
buildAddOn(root).then(() => {
  buildPlayground(root);
  buildCommand(root);
});
