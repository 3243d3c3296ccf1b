import type { Core } from '../../core/element/core.js';
import type { FeatureApis } from '../../core/loading/feature-apis.js';
import { windowOf } from '../../core/page/connection.js';
import { share } from './share.js';

export { text } from './text.js';

export const start = ({ host, language, session, dialogs, messages }: Core): FeatureApis['share'] => ({
  async share() {
    const outcome = await share(language.t, session, windowOf(host));
    if (!outcome) return;
    if (dialogs.current) dialogs.setRemark(outcome);
    else messages.show({ text: outcome, offers: [] });
  },
});
