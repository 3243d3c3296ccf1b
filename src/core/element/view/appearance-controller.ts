import type { ReactiveController } from 'lit';
import type { Ref } from 'lit/directives/ref.js';
import { whileConnected, windowOf, type HostElement } from '../../page/connection.js';
import type { Settings, Theme } from '../../storage/profile/settings.js';

/** Dark text reads better than light on a colour whose luminance is above this. */
const LIGHT_LUMINANCE = 0.2;
const DARK_SYSTEM = '(prefers-color-scheme: dark)';

/** The mean luminance, from 0 to 1, of the solid colours in a computed background. It is NaN if there are none. */
function luminanceOf(background: string): number {
  const colours = [...background.matchAll(/rgb\((\d+), (\d+), (\d+)\)/g)].map((match) => {
    const [red, green, blue] = match.slice(1).map((channel) => (Number(channel) / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
  return colours.reduce((sum, luminance) => sum + luminance, 0) / colours.length;
}

/** The page's `color-scheme` at the game. The system decides where the page names both schemes, or neither. */
function schemeAt(host: HTMLElement): Theme {
  const { colorScheme } = getComputedStyle(host);
  const meta = (): string =>
    host.ownerDocument.querySelector<HTMLMetaElement>('meta[name=color-scheme]')?.content ?? '';
  const named = colorScheme === 'normal' ? meta() : colorScheme;
  const [isLight, isDark] = [/light/i.test(named), /dark/i.test(named)];
  return (isLight === isDark ? windowOf(host).matchMedia(DARK_SYSTEM).matches : isDark) ? 'dark' : 'light';
}

/** Turns the player's settings into the classes of `themes.styles.ts`, and keeps text readable on a host's own table. */
export class AppearanceController implements ReactiveController {
  readonly #host: HostElement & { readonly theme: Theme };
  readonly #table: Ref<HTMLElement>;
  /** Once the host has coloured the table or its text, this theme gives the rest of the table, whatever the player picks. */
  #tableTheme?: Theme;
  #hasKeyboard = false;

  constructor(host: HostElement & { readonly theme: Theme }, { table }: { table: Ref<HTMLElement> }) {
    this.#host = host;
    this.#table = table;
    host.addController(this);
    whileConnected(host, (signal) => {
      // The `auto` theme and the host's table may change with the system's colours.
      const query = windowOf(host).matchMedia(DARK_SYSTEM);
      query.addEventListener('change', () => host.requestUpdate(), { signal });
      // The sizer has a transition for the page's `color-scheme`, as nothing else tells of a change to it.
      host.shadowRoot?.addEventListener('transitionend', () => host.requestUpdate(), { signal });
      host.addEventListener('keydown', (event) => this.#noteKey(event), { signal, capture: true });
    });
  }

  hostUpdate(): void {
    const table = this.#table.value;
    if (table) this.#tableTheme = this.#themeFor(getComputedStyle(table));
  }

  classes({ theme, back, dimming, fourColours }: Settings): Record<string, boolean> {
    const resolve = (named: Theme): Theme => (named === 'auto' ? schemeAt(this.#host) : named);
    return {
      [resolve(theme)]: true,
      [`${resolve(this.#tableTheme ?? theme)}-table`]: true,
      [`${back}-back`]: true,
      dimming,
      'four-colours': fourColours,
      'has-keyboard': this.#hasKeyboard,
    };
  }

  /** Typing in a text box proves nothing, as a touch screen has its own keys for that. */
  #noteKey(event: KeyboardEvent): void {
    if (this.#hasKeyboard || (event.composedPath()[0] as Element).localName === 'input') return;
    this.#hasKeyboard = true;
    this.#host.requestUpdate();
  }

  #themeFor(style: CSSStyleDeclaration): Theme | undefined {
    const { theme } = this.#host;
    if (style.getPropertyValue('--spider-text')) return theme;
    if (!style.getPropertyValue('--spider-table')) return undefined;
    const luminance = luminanceOf(style.backgroundImage + style.backgroundColor);
    // Of a picture or a see-through table only the host knows how light it is.
    if (Number.isNaN(luminance)) return theme;
    if (luminance > LIGHT_LUMINANCE) return 'light';
    return theme === 'felt' ? theme : 'dark';
  }
}
