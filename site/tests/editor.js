/** A program's editor, used as a student would. */
export class Editor {
  constructor(page, name = "Program") {
    this.page = page;
    this.box = page.getByRole("textbox", { name, exact: true });
    this.marked = page.locator(".marked-line");
  }

  async write(text) {
    await this.box.focus();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.insertText(text);
  }

  async run(text) {
    await this.write(text);
    await this.page.keyboard.press("ControlOrMeta+Enter");
  }
}

export const endlessLoop = "while True:\n    pass\n";
export const doubling = 'text = "x" * 1000000\nwhile True:\n    text += text\n';
