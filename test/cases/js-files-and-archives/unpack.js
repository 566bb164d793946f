const AdmZip = require('adm-zip');
const fs = require('fs');
const path = require('path');
const tarStream = require('tar-stream');
const unzipper = require('unzipper');
const yauzl = require('yauzl');

const folder = '/srv/imports';

exports.unpack = (file) => {
  fs.createReadStream(file)
    .pipe(unzipper.Parse())
    .on('entry', (entry) => {
      entry.pipe(fs.createWriteStream(path.join(folder, entry.path))); // expect: CWE-22
      entry.pipe(fs.createWriteStream(path.join(folder, path.basename(entry.path)))); // clean: CWE-22
    });

  new AdmZip(file).getEntries().forEach((entry) => {
    const target = path.resolve(folder, entry.entryName);
    fs.writeFileSync(target, entry.getData()); // expect: CWE-22
    if (target.startsWith(folder + path.sep)) fs.writeFileSync(target, entry.getData()); // clean: CWE-22
  });

  tarStream.extract().on('entry', (header, stream) => {
    stream.pipe(fs.createWriteStream(`${folder}/${header.name}`)); // expect: CWE-22
  });

  yauzl.open(file, (error, zip) => {
    zip.on('entry', (entry) => fs.mkdirSync(path.join(folder, entry.fileName))); // clean: CWE-22
  });
};
