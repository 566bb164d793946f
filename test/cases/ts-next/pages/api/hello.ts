export default function hello(req, res) {
  if (req.query.json) return res.status(200).json({ name: req.query.name }); // clean: CWE-79
  res.status(200).send(`<h1>${req.query.name}</h1>`); // expect: CWE-79
}
