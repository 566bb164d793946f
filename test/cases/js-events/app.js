const express = require('express');
const { EventEmitter } = require('node:events');
const { exec } = require('node:child_process');

const EVENTS = { ADDED: 'added' };
const bus = new EventEmitter();
const otherBus = new EventEmitter();
bus.on('job', (job) => exec(job.command)); // expect: CWE-78
bus.on('tick', (job) => exec(job.command)); // clean: CWE-78
otherBus.on('job', (job) => exec(job.command)); // clean: CWE-78

class Jobs extends EventEmitter {
  add(name) {
    this.emit(EVENTS.ADDED, 'first', name);
  }
}
const jobs = new Jobs();
jobs.once(EVENTS.ADDED, (place, name) => {
  exec(place); // clean: CWE-78
  exec(name); // expect: CWE-78
});

express().post('/jobs', (req) => {
  bus.emit('job', { command: req.body.command });
  bus.emit('tick', { command: 'date' });
  jobs.add(req.body.name);
});
