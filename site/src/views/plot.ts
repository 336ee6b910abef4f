// The parts of Observable Plot in use. Naming them lets the bundler leave out the rest.
export { barX, plot, rect, text } from "@observablehq/plot";
