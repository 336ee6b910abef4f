/** The interpreter and the editor, which are kept offline only for those who use them. */
export const extras = /\/assets\/(script-[\w-]+\.wasm|codemirror-[\w-]+\.js)$/;
