const axios = require('axios');
const express = require('express');
const got = require('got');
const needle = require('needle');
const nodeFetch = require('node-fetch');
const request = require('request');
const superagent = require('superagent');
const undici = require('undici');

const app = express();
const api = axios.create({ baseURL: 'https://api.example.com' });

app.post('/preview', async (req, res) => {
  const { url, id } = req.body;
  await fetch(url); // expect: CWE-918
  await nodeFetch(new URL(url)); // expect: CWE-918
  await axios({ method: 'get', url }); // expect: CWE-918
  await api.get(url); // expect: CWE-918
  await got.post(`https://${id}/hook`); // expect: CWE-918
  await needle('get', url); // expect: CWE-918
  await superagent.get(url); // expect: CWE-918
  await undici.request(url); // expect: CWE-918
  request({ uri: url }, () => {}); // expect: CWE-918

  await api.post(`/items/${id}`, req.body); // clean: CWE-918
  await axios({ url: 'https://api.example.com', data: req.body }); // clean: CWE-918
  const found = await superagent.get('https://api.example.com').query({ id });
  const reply = await fetch(`https://api.example.com/items/${id}`); // clean: CWE-918
  res.send(`<p>${await reply.text()} ${found.text}</p>`); // clean: CWE-79
});
