import escapeHtml from 'escape-html';
import { Router } from 'express';
import { page } from '../page.js';

const SECTIONS = ['/fiction', '/history', '/poetry'];

export const shop = Router();

shop.get('/gift-card', (req, res) => {
  const greeting = `<p>A gift for ${req.query.to}. Happy reading!</p>`;
  res.send(page('Your gift card', greeting));
});

shop.get('/thanks', (req, res) => {
  const greeting = `<p>Thank you, ${escapeHtml(req.query.name)}. Your books are on their way.</p>`;
  res.send(page('Order received', greeting));
});

shop.get('/continue', (req, res) => {
  res.redirect(req.query.next ?? '/');
});

shop.get('/section', (req, res) => {
  const { to } = req.query;
  if (!SECTIONS.includes(to)) return res.redirect('/');
  res.redirect(to);
});
