import { consume } from '@lit/context';
import { state } from 'lit/decorators.js';
import { ENGLISH_TRANSLATOR, type Translator } from '../i18n/translator.js';
import { translatorContext } from './context.js';
import { StyledElement } from './styled-element.js';

/** A child of `<spider-solitaire>`. `Events` gives the `detail` of each event that it fires. */
export class GameElement<Events = object> extends StyledElement {
  @consume({ context: translatorContext, subscribe: true })
  @state()
  protected t: Translator = ENGLISH_TRANSLATOR;

  /** These events do not bubble, so the host page never hears them. */
  protected fire<Name extends keyof Events & string>(name: Name, detail?: Events[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}

/** A child with no shadow root of its own, so that what it renders stays in its parent's. */
export class LightElement<Events = object> extends GameElement<Events> {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
