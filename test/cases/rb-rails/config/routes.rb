Rails.application.routes.draw do
  root "kilns#index"
  resources :kilns, only: %i[index show create] do
    get :manual, on: :member
  end
  namespace :studio do
    post "firings/:id/start" => "firings#start"
  end
end
