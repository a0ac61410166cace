/** One channel of 16-bit samples, the low byte first. */
export interface Recording {
  samples: Buffer;
  samplesPerSecond: number;
}

export const BYTES_PER_SAMPLE = 2;

export function secondsOf({ samples, samplesPerSecond }: Recording): number {
  return samples.length / BYTES_PER_SAMPLE / samplesPerSecond;
}

export function wavOf({ samples, samplesPerSecond }: Recording): Buffer {
  const header = Buffer.alloc(44);
  header.write('RIFF', 0);
  header.writeUInt32LE(header.length - 8 + samples.length, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16); // The size of the format's fields
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // Channels
  header.writeUInt32LE(samplesPerSecond, 24);
  header.writeUInt32LE(samplesPerSecond * BYTES_PER_SAMPLE, 28);
  header.writeUInt16LE(BYTES_PER_SAMPLE, 32);
  header.writeUInt16LE(BYTES_PER_SAMPLE * 8, 34);
  header.write('data', 36);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}
