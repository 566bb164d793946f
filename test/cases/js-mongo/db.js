const { MongoClient } = require('mongodb');

const client = new MongoClient(process.env.MONGO_URL);
module.exports = { orders: () => client.db('shop').collection('orders') };
