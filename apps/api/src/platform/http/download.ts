import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';

export function asDownload(reply: FastifyReply, fileName: string, type: string): FastifyReply {
  return reply.header('content-disposition', contentDisposition(fileName)).type(`${type}; charset=utf-8`);
}
