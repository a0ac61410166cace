// A rule on folders can't spare some of their files, so this one has a run of its own, without the tests.
const { options } = require('./.dependency-cruiser.cjs');

module.exports = {
  forbidden: [
    {
      name: 'no-circle-of-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^apps/(api|web)/src/' },
      to: { circular: true },
    },
  ],
  options: {
    ...options,
    includeOnly: '^apps/(api|web)/src/',
    exclude: { path: '\\.(test|gen)\\.tsx?$|/testing/|/generated/' },
  },
};
