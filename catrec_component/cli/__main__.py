from catrec_component.cli import main

main(prog_name="catrec")
