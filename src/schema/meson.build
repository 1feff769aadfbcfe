schema = declare_dependency(dependencies: [base, jansson])
