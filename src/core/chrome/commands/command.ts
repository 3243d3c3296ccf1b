import type { Session } from '../../game/session.js';
import type { FeatureApis, FeatureName } from '../../loading/feature-apis.js';
import type { Features } from '../../loading/features.js';
import type { DialogController } from '../dialog/dialog-controller.js';
import type { ToolbarButton } from '../toolbar/command-buttons.js';
import type { DealRequests } from './deal-requests.js';

/** What the commands act on. */
export interface CommandParts {
  session: Session;
  dialogs: DialogController;
  dealRequests: DealRequests;
  features: Pick<Features, 'use' | 'get' | 'isInBuild'>;
}

/** Something that the player can ask for by a button or a key, and a page by `command()`. */
export interface Command {
  /** The word of `controls` without which it has neither button nor key. */
  control?: string;
  /** As in CSS, a button with an `order` stands after those of its group that have a lower one, or none. */
  button?: Omit<ToolbarButton, 'command' | 'enabled'> & { order?: number };
  /** A page can't ask for it, and hears of it only under the name in `countsAs`. */
  isPrivate?: true;
  countsAs?: string;
  /** It is a button for these commands, and runs the first that the page's `controls` allow. */
  standsFor?: readonly string[];
  /** It acts on the live game, and so is off while the table shows another. */
  isAboutLiveGame?: true;
  /** Each is a name that `readChord` gives. */
  chords?: readonly string[];
  /** A key that is held down runs it only once. */
  ignoresRepeat?: boolean;
  /** A build without this feature does not have the command. */
  feature?: FeatureName;
  /** Without this, its button is always enabled. */
  isEnabled?(parts: CommandParts): boolean;
  /** Without this, its button is always there. */
  isShown?(parts: CommandParts): boolean;
  /** Only a row that stands for others has none. */
  run?(parts: CommandParts): unknown;
}

/** The part of a row that has a feature do the work, and fetches it first if need be. */
export const runBy = <Name extends FeatureName>(
  feature: Name,
  act: (api: FeatureApis[Name]) => unknown,
): Pick<Command, 'feature' | 'run'> => ({ feature, run: ({ features }) => features.use(feature, act) });
