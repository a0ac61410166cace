import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { SAMPLES_PER_SECOND } from '@signalbox/contracts/speech';

const LARGEST_SAMPLE = 32_767;

const REFUSALS: Record<string, string> = {
  NotAllowedError: 'The microphone is not allowed on this page. Allow it in your browser, or type your message.',
  NotFoundError: 'No microphone was found. Please type your message.',
};

interface RecordOptions {
  /** Ends the recording, as the limit on its length does. */
  until: AbortSignal;
  onStart: () => void;
}

/** Holds the microphone for one recording, and gives its samples. What it throws can be shown as it is. */
export async function record({ until, onStart }: RecordOptions): Promise<Blob> {
  if (!navigator.mediaDevices) throw new Error('The microphone works only on https pages. Please type your message.');
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(({ name }: Error) => {
    throw new Error(REFUSALS[name] ?? 'The microphone could not be started. Please type your message.');
  });
  const release = (): void => {
    for (const track of stream.getTracks()) track.stop();
  };
  const timer = setTimeout(release, SERVER_LIMITS.recordingSeconds * 1000);
  try {
    until.throwIfAborted();
    until.addEventListener('abort', release);
    // It stops with its tracks, and so also when the microphone is unplugged.
    const recorder = new MediaRecorder(stream);
    const recorded = new Promise<Blob>((resolve) =>
      recorder.addEventListener('dataavailable', ({ data }) => resolve(data)),
    );
    recorder.start();
    onStart();
    return await samplesOf(await recorded);
  } catch {
    throw new Error('Nothing was recorded. Try again, or type your message.');
  } finally {
    clearTimeout(timer);
    release();
  }
}

/** Each browser records in a format of its own, which it can also decode, at the context's rate. */
async function samplesOf(recorded: Blob): Promise<Blob> {
  const sound = await new OfflineAudioContext(1, 1, SAMPLES_PER_SECOND).decodeAudioData(await recorded.arrayBuffer());
  const channels = Array.from({ length: sound.numberOfChannels }, (_, channel) => sound.getChannelData(channel));
  const length = Math.min(sound.length, SERVER_LIMITS.recordingSeconds * SAMPLES_PER_SECOND);
  const samples = Int16Array.from({ length }, (_, at) => {
    const level = channels.reduce((sum, channel) => sum + (channel[at] ?? 0), 0) / channels.length;
    return Math.max(-1, Math.min(1, level)) * LARGEST_SAMPLE;
  });
  return new Blob([samples], { type: 'application/octet-stream' });
}
