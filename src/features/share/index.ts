import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { windowOf } from '../../core/page/connection.js';
import { describeGame } from './describe.js';
import { publicAddress } from '../../shared/share/link.js';
import { send } from '../../shared/share/send.js';

export { text } from './text.js';

async function share({ host, language, session, dialogs, messages }: Core): Promise<void> {
  const { document, navigator } = windowOf(host);
  const agreed =
    session.game && session.ask('spider-share', describeGame(language.t, session.game, publicAddress(document)));
  if (!agreed) return;
  await send(agreed, navigator, (text, offer) => {
    if (dialogs.current) dialogs.setRemark(text, offer);
    else messages.show({ text, offers: offer ? [offer] : [] });
  });
}

export const start = (core: Core): Started => ({ commands: { share: () => share(core) } });
