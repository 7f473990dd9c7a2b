export default {
  test: {
    include: ["tests/client/**/*.test.ts"],
    environment: "happy-dom",
    globalSetup: "tests/client/write-examples.ts",
    testTimeout: 60_000,
  },
};
