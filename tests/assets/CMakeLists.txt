furnish_test(assets furnish_assets)
