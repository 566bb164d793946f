from flask import Blueprint, request
from flask.views import MethodView

from . import store

shop = Blueprint("shop", __name__, url_prefix="/unused")


@shop.route("/orders/", methods=["POST"])
def orders():
    order = request.get_json()
    store.find(table="orders", customer=order["customer"])
    store.count(customer=order["customer"], table="orders")
    return ""


class Basket(MethodView):
    def get(self, owner):
        return {"items": store.Baskets(owner).items()}


shop.add_url_rule("/baskets/<owner>", view_func=Basket.as_view("basket"))
