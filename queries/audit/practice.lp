% One case, shown by what its operator does. See conflict.lp.

#defined site_test/1.

#show does(Test) : test(Test), holds(1, Test), not site_test(Test).
