from farway.saves.packing import Packer


def packer_of(db):
    return Packer(lambda statement, *values: db.execute(statement, values).fetchall())
