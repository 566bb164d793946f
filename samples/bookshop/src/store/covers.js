import { exec, execFile } from 'node:child_process';

export function makeThumbnail(isbn, width, done) {
  const command = `convert covers/${isbn}.jpg -resize ${width} thumbnails/${isbn}.jpg`;
  exec(command, done);
}

export function measureCover(isbn, done) {
  execFile('identify', ['-format', '%wx%h', `covers/${isbn}.jpg`], done);
}
