import '@signalbox/sandbox/node-thread';
