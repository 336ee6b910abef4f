// The parts of Observable Plot in use. Naming them lets the bundler leave out the rest.
export {
  barX,
  barY,
  dot,
  line,
  link,
  plot,
  pointer,
  rect,
  ruleX,
  ruleY,
  text,
  tip,
} from "@observablehq/plot";
