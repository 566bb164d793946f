import express from 'express';
import { literal } from 'sequelize';
import { Plant, sequelize } from './models';

const app = express();

app.post('/plants/:id', async (req, res) => {
  const { genus, sort } = req.body;
  await Plant.ofGenus(genus);
  await sequelize.query('SELECT * FROM plants WHERE genus = :genus', { replacements: { genus } }); // clean: CWE-89
  await sequelize.query(`SELECT * FROM plants WHERE genus = ${sequelize.escape(genus)}`); // clean: CWE-89
  await Plant.findAll({ where: { genus }, order: literal(sort) }); // expect: CWE-89
  const plant = await Plant.findByPk(req.params.id);
  await plant.rename(req.body.name);
  await plant.update(req.body); // expect: CWE-915
  await plant.update(req.body, { fields: ['name'] }); // clean: CWE-915
  await new Plant(req.body).save(); // expect: CWE-915
  await new Plant({ genus }).save(); // clean: CWE-915
  res.send(`<h1>${plant.name}</h1>`); // expect: CWE-79
});
