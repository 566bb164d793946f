module.exports = function (climate) {
  climate.vent = (bed) => require('child_process').exec('vent ' + bed); // expect: CWE-78
};
