import { exec } from 'node:child_process';
import express, { type RequestHandler } from 'express';
import asyncHandler from 'express-async-handler';
import { requireKeeper } from 'keeper-auth';
import multer from 'multer';
import { HivesController } from './controller';

const app = express();
const hives = express.Router();
const controller = new HivesController();

hives.use(requireKeeper);
hives.route('/:id').get(controller.show.bind(controller)).put(controller.rename);
hives.post('/photos', multer().single('photo'), asyncHandler(async (req, res) => {
  exec(`convert ${req.file.path}`); // clean: CWE-78
  exec(`convert ${req.file.originalname}`); // expect: CWE-78
  res.redirect(`https://${req.headers.host}/hives`); // clean: CWE-601
}));
app.use('/hives', hives);

function addPage(router, path, handler) {
  router.get(path, requireKeeper, handler);
}
addPage(app, '/about', (req, res) => res.send(req.query.name)); // expect: CWE-79
addPage(app, '/terms', (req, res) => res.send('Terms'));

export const unregistered: RequestHandler = (req, res) => {
  res.redirect(req.query.next); // expect: CWE-601
};

export const back: RequestHandler = (req, res) => res.redirect(req.get('Referer')); // clean: CWE-601
