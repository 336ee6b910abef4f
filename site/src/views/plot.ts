// The parts of Observable Plot in use. Naming them lets the bundler leave out the rest.
export { barX, dot, line, plot, pointer, rect, text, tip } from "@observablehq/plot";
