furnish_test(cli furnish_cli)
add_dependencies(cli_test furnish)
