import express from 'express';
import type { Members } from './members';

export function serve(members: Members) {
  express().post('/search', async (req, res) => {
    res.send(`<p>${await members.search(req.body)} visits</p>`); // clean: CWE-79
  });
}
