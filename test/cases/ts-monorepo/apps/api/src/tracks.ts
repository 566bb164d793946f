import { convert, normalise } from '@studio/media';
import { probe } from '@studio/media/probe';

export function convertTrack(req, res) {
  convert(req.body.track);
  probe(req.body.track);
  normalise('intro.wav');
  res.end();
}
