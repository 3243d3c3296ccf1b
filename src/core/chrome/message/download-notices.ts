import type { ShowDownload } from '../../loading/features.js';
import { windowOf } from '../../page/connection.js';
import type { WidgetStorage } from '../../storage/widget-storage.js';
import type { Message, MessageController, Offer } from './message-controller.js';

/** Nothing tells how far an import has got, so the bar fills in about the time that a slow network takes. */
const PROGRESS_MS = 3000;

export interface DownloadNoticesOptions {
  messages: MessageController;
  storage: WidgetStorage;
}

export function downloadNotices(host: Node, { messages, storage }: DownloadNoticesOptions): ShowDownload {
  let failure: Message | undefined;
  let isRetrying = false;

  /** Many browsers remember a failed import until a reload, which is offered only if it would lose nothing. */
  function reportFailure(retry: () => void, wasRetry: boolean): void {
    const { store } = storage.profile;
    const tryAgain: Offer = {
      label: ['retry'],
      take() {
        isRetrying = true;
        retry();
        isRetrying = false;
      },
    };
    const reload: Offer = { label: ['reloadPage'], take: () => windowOf(host).location.reload() };
    failure = messages.show(
      wasRetry && store.outlastsPage && !store.hasFailedWrites
        ? { text: ['stillNotLoaded'], offers: [tryAgain, reload] }
        : { text: ['notLoaded'], offers: [tryAgain] },
    );
  }

  return async (download, retry) => {
    const wasRetry = isRetrying;
    messages.withdraw(failure);
    const progress = messages.show({ text: ['loading'], progressMs: PROGRESS_MS });
    try {
      return await download;
    } catch (error) {
      reportFailure(retry, wasRetry);
      throw error;
    } finally {
      messages.withdraw(progress);
    }
  };
}
