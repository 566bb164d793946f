const Database = require('better-sqlite3');
const mysql = require('mysql2/promise');
const sqlite3 = require('sqlite3').verbose();
const { DatabaseSync } = require('node:sqlite');

exports.pool = mysql.createPool(process.env.MYSQL_URL);
exports.lite = new sqlite3.Database('plants.db');
exports.better = new Database('plants.db');
exports.builtIn = new DatabaseSync('plants.db');
exports.pgp = require('pg-promise')()(process.env.PG_URL);
exports.sql = require('postgres')(process.env.PG_URL);
