import type { Core } from '../../core/element/core.js';
import { SoundController } from './sound-controller.js';

export const start = ({ host, session, profile }: Core): SoundController =>
  new SoundController(host, { session, isOn: () => profile.settings.sound });
