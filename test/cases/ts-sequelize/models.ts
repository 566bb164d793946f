import { Model, Sequelize } from 'sequelize';

export const sequelize = new Sequelize('sqlite::memory:');

export class Plant extends Model {
  static ofGenus(genus: string) {
    return sequelize.query(`SELECT * FROM plants WHERE genus = '${genus}'`); // expect: CWE-89
  }

  rename(name: string) {
    return this.sequelize.query(`UPDATE plants SET name = '${name}'`); // expect: CWE-89
  }
}
