exports.requireLogin = (req, res, next) => (req.user ? next() : res.sendStatus(401));
exports.requireAdmin = (req, res, next) => (req.user.isAdmin ? next() : res.sendStatus(403));
exports.loadOwnHive = (req, res, next) => (req.user.hives.includes(req.params.id) ? next() : res.sendStatus(404));
